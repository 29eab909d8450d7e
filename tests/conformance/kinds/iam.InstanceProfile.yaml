needs:
  - {kind: iam.Role, name: blue}
  - {kind: iam.Role, name: green}
storedAs: {roleName: roles.roleName}
stories:
  - - {instanceProfileName: nodes, path: /teams/, roleNameRef: {name: blue}, tags: {team: a, stage: test}}
    - {roleNameRef: {name: green}, tags: {team: b, cost: c}}
    - {roleNameRef: null, tags: null}
    - roleName: blue
drift: &remove [RemoveRoleFromInstanceProfile, {InstanceProfileName: $InstanceProfileName, RoleName: blue}]
destroy: [*remove, [DeleteInstanceProfile, {InstanceProfileName: $InstanceProfileName}]]
smallEdit: {tags: {extra: e}}
