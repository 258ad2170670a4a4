// The package ships no declarations; it re-exports onnxruntime-common with a native backend.
declare module "onnxruntime-node" {
  export * from "onnxruntime-common";
}
