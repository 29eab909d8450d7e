# Generated from schemas/cloudcontrol/ by `cargo xtask codegen`. Do not edit.
apiVersion: ec2.aws.ferrule.dev/v1alpha1
kind: VpcPeeringConnection
metadata:
  name: example
spec:
  forProvider:
    peerVpcId: vpc-1a1b2c3d4e5f60718
    vpcId: vpc-0a1b2c3d4e5f60718
