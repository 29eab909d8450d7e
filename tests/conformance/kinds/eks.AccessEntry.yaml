surroundings: eks
stories:
  - - clusterNameRef: {name: example}
      principalArnRef: {name: example}
      type: STANDARD
      kubernetesGroups: [readers]
      accessPolicies:
        - {policyArn: &view "arn:aws:eks::aws:cluster-access-policy/AmazonEKSViewPolicy", accessScope: {type: cluster}}
      tags: {team: a, stage: test}
    - username: deployer
      kubernetesGroups: [writers, auditors]
      accessPolicies:
        - {policyArn: *view, accessScope: {type: namespace, namespaces: [shop, batch]}}
        - {policyArn: "arn:aws:eks::aws:cluster-access-policy/AmazonEKSEditPolicy", accessScope: {type: namespace, namespaces: [shop]}}
        - {policyArn: "arn:aws:eks::aws:cluster-access-policy/AmazonEKSAdminViewPolicy", accessScope: {type: cluster}}
      tags: {team: b, cost: c}
    - {username: null, kubernetesGroups: null, accessPolicies: null, tags: null}
drift: [DisassociateAccessPolicy, {clusterName: $clusterName, principalArn: $principalArn, policyArn: *view}]
destroy: [[DeleteAccessEntry, {clusterName: $clusterName, principalArn: $principalArn}]]
smallEdit: {username: releaser}
cannotBeUnset: [username]
lists:
  accessPolicies:
    items:
      - {policyArn: *view, accessScope: {type: cluster}}
      - {policyArn: "arn:aws:eks::aws:cluster-access-policy/AmazonEKSEditPolicy", accessScope: {type: cluster}}
