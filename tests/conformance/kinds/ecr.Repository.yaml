needs:
  - {kind: kms.Key, name: example}
stories:
  - - repositoryName: shop/api
      imageTagMutability: IMMUTABLE
      encryptionConfiguration: {encryptionType: KMS, kmsKeyRef: {name: example}}
      tags: {team: a, stage: test}
    - imageTagMutability: IMMUTABLE_WITH_EXCLUSION
      imageTagMutabilityExclusionFilters: [{filterType: WILDCARD, filter: latest}, {filterType: WILDCARD, filter: "dev-*"}]
      imageScanningConfiguration: {scanOnPush: true}
      policyText: |
        {"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Principal": "*", "Action": "ecr:BatchGetImage"}]}
      lifecyclePolicyText: |
        {"rules": [{"rulePriority": 1, "selection": {"tagStatus": "any", "countType": "imageCountMoreThan", "countNumber": 9}, "action": {"type": "expire"}}]}
      tags: {team: b, cost: c}
    - {imageTagMutability: null, imageTagMutabilityExclusionFilters: null, imageScanningConfiguration: null, policyText: null, lifecyclePolicyText: null, tags: null}
drift: [PutImageTagMutability, {repositoryName: $id, imageTagMutability: MUTABLE}]
destroy: [[DeleteRepository, {repositoryName: $id}]]
smallEdit: {imageTagMutability: MUTABLE_WITH_EXCLUSION}
