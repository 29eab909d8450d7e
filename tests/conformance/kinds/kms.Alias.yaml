needs:
  - {kind: kms.Key, name: example}
  - {kind: kms.Key, name: other}
stories:
  - - {aliasName: alias/shop/orders, targetKeyIdRef: {name: example}}
    - targetKeyIdRef: {name: other}
drift: [UpdateAlias, {AliasName: $id, TargetKeyId: $other}]
destroy: [[DeleteAlias, {AliasName: $id}]]
smallEdit: {targetKeyIdRef: {name: example}}
