surroundings: database
stories:
  - - dbSubnetGroupName: shop
      dbSubnetGroupDescription: first
      subnetIdRefs: [{name: private-a}, {name: private-b}]
      tags: {team: a, stage: test}
    - {dbSubnetGroupDescription: second, subnetIdRefs: [{name: private-c}, {name: private-a}], tags: {team: b, cost: c}}
    - tags: null
drift: [RemoveTagsFromResource, {ResourceName: $DBSubnetGroupArn, TagKeys: [team]}]
destroy: [[DeleteDBSubnetGroup, {DBSubnetGroupName: $id}]]
smallEdit: {dbSubnetGroupDescription: small}
