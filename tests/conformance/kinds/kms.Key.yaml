stories:
  - - description: first
      keySpec: SYMMETRIC_DEFAULT
      keyUsage: ENCRYPT_DECRYPT
      origin: AWS_KMS
      multiRegion: true
      pendingWindowInDays: 7
      tags: {team: a, stage: test}
    - description: second
      enabled: false
      keyRotationEnabled: true
      rotationPeriodInDays: 100
      policy: |
        {"Version": "2012-10-17", "Statement": [{"Sid": "Own", "Effect": "Allow", "Principal": {"AWS": "arn:aws:iam::123456789012:root"}, "Action": "kms:*", "Resource": "*"}]}
      tags: {team: b, cost: c}
    - {description: null, enabled: null, keyRotationEnabled: null, rotationPeriodInDays: null, policy: null, tags: null}
  - - {keySpec: ECC_NIST_P256, keyUsage: SIGN_VERIFY, enabled: false}
    - enabled: true
drift: [UpdateKeyDescription, {KeyId: $id, Description: other}]
destroy: [[ScheduleKeyDeletion, {KeyId: $id}]]
smallEdit: {description: small}
cannotBeUnset: [policy]
