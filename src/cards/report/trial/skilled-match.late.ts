// The commands load it only when this is called. See `lateParts` in scripts/build.mjs.
import * as part from "./skilled-match.js";

export default (): typeof part => part;
