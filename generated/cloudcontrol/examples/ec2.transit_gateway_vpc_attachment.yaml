# Generated from schemas/cloudcontrol/ by `cargo xtask codegen`. Do not edit.
apiVersion: ec2.aws.ferrule.dev/v1alpha1
kind: TransitGatewayVpcAttachment
metadata:
  name: example
spec:
  forProvider:
    subnetIds:
    - subnet-0a1b2c3d4e5f60718
    - subnet-1a1b2c3d4e5f60718
    transitGatewayId: tgw-0a1b2c3d4e5f60718
    vpcId: vpc-0a1b2c3d4e5f60718
