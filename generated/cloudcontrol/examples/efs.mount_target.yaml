# Generated from schemas/cloudcontrol/ by `cargo xtask codegen`. Do not edit.
apiVersion: efs.aws.ferrule.dev/v1alpha1
kind: MountTarget
metadata:
  name: example
spec:
  forProvider:
    fileSystemId: fs-0a1b2c3d4e5f60718
    securityGroups:
    - sg-0a1b2c3d4e5f60718
    subnetId: subnet-0a1b2c3d4e5f60718
