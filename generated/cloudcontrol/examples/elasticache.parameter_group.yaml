# Generated from schemas/cloudcontrol/ by `cargo xtask codegen`. Do not edit.
apiVersion: elasticache.aws.ferrule.dev/v1alpha1
kind: ParameterGroup
metadata:
  name: example
spec:
  forProvider:
    cacheParameterGroupFamily: valkey8
    description: Evicts the least recently used
    properties:
      maxmemory-policy: allkeys-lru
