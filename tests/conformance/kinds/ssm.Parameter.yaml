secrets: {first: hunter-one, second: hunter-two}
needs:
  - {kind: kms.Key, name: example}
stories:
  - - {name: /shop/url, type: String, dataType: text, value: first, tags: {team: a, stage: test}}
    - {value: later, description: second, allowedPattern: "^[a-z]+$", tier: Advanced, tags: {team: b, cost: c}}
    - {description: null, allowedPattern: null, tier: null, tags: null}
  - - {name: password, type: SecureString, valueSecretRef: {name: values, key: first}}
    - {valueSecretRef: {name: values, key: second}, keyIdRef: {name: example}}
    - keyIdRef: null
drift: [PutParameter, {Name: $id, Value: other, Overwrite: true}]
destroy: [[DeleteParameter, {Name: $id}]]
smallEdit: {description: small}
cannotBeUnset: [tier]
