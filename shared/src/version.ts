import manifest from "../../package.json" with { type: "json" };

export const PRODUCT_NAME: string = manifest.name;
export const PRODUCT_VERSION: string = manifest.version;
export const USER_AGENT: string = `${PRODUCT_NAME}/${PRODUCT_VERSION}`;
