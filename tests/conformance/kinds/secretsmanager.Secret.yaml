secrets: {first: hunter-one, second: hunter-two}
needs:
  - {kind: kms.Key, name: example}
stories:
  - - name: shop/database
      description: first
      secretStringSecretRef: {name: values, key: first}
      forceDeleteWithoutRecovery: true
      tags: {team: a, stage: test}
    - description: second
      secretStringSecretRef: {name: values, key: second}
      kmsKeyIdRef: {name: example}
      resourcePolicy: |
        {"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Principal": {"AWS": "arn:aws:iam::123456789012:root"}, "Action": "secretsmanager:GetSecretValue", "Resource": "*"}]}
      tags: {team: b, cost: c}
    - {description: null, secretStringSecretRef: null, kmsKeyIdRef: null, resourcePolicy: null, tags: null}
drift: [PutSecretValue, {SecretId: $id, SecretString: other, ClientRequestToken: 0123456789abcdef0123456789abcdef}]
destroy: [[DeleteSecret, {SecretId: $id, ForceDeleteWithoutRecovery: true}]]
smallEdit: {description: small}
cannotBeUnset: [secretString]
