needs:
  - {kind: ec2.Vpc, name: example}
  - {kind: ec2.Subnet, name: example}
stories:
  - - {resourceIdRef: {name: example}, key: Cost centre, value: shop}
    - {value: till}
    - {value: null}
drift: [CreateTags, {Resources: [$ResourceId], Tags: [{Key: $id, Value: other}]}]
destroy: [[DeleteTags, {Resources: [$ResourceId], Tags: [{Key: $id}]}]]
smallEdit: {value: small}
