# Generated from schemas/cloudcontrol/ by `cargo xtask codegen`. Do not edit.
apiVersion: efs.aws.ferrule.dev/v1alpha1
kind: AccessPoint
metadata:
  name: example
spec:
  forProvider:
    fileSystemId: fs-0a1b2c3d4e5f60718
    rootDirectory:
      path: /app
