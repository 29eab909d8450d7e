# Generated from schemas/dynamodb.table.hcl by `cargo xtask codegen`. Do not edit.
apiVersion: dynamodb.aws.ferrule.dev/v1alpha1
kind: Table
metadata:
  name: example
spec:
  forProvider:
    attributeDefinitions:
    - attributeName: id
      attributeType: S
    billingMode: PAY_PER_REQUEST
    keySchema:
    - attributeName: id
      keyType: HASH
