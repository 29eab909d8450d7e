# Generated from schemas/ec2.elastic_ip.hcl by `cargo xtask codegen`. Do not edit.
apiVersion: ec2.aws.ferrule.dev/v1alpha1
kind: ElasticIp
metadata:
  name: example
spec:
  forProvider: {}
