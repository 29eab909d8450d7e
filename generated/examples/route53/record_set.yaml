# Generated from schemas/route53.record_set.hcl by `cargo xtask codegen`. Do not edit.
# Needs the route53.HostedZone "example" in the same namespace.
apiVersion: route53.aws.ferrule.dev/v1alpha1
kind: RecordSet
metadata:
  name: example
spec:
  forProvider:
    hostedZoneIdRef:
      name: example
    name: www.example.com
    resourceRecords:
    - value: "192.0.2.1"
    ttl: 300
    type: A
