# Generated from schemas/cloudcontrol/ by `cargo xtask codegen`. Do not edit.
apiVersion: ec2.aws.ferrule.dev/v1alpha1
kind: VpcEndpoint
metadata:
  name: example
spec:
  forProvider:
    serviceName: com.amazonaws.eu-west-1.s3
    vpcId: vpc-0a1b2c3d4e5f60718
