type "AWS::EFS::FileSystem" {
  connection = ["FileSystemId"]

  property "KmsKeyId" { references = ["kms.Key.Arn"] }

  example = {
    encrypted = true
  }
}

type "AWS::EFS::MountTarget" {
  part_of    = "FileSystemId"
  connection = ["IpAddress"]

  property "FileSystemId" { references = ["efs.FileSystem.FileSystemId"] }
  property "SubnetId" { references = ["ec2.Subnet.SubnetId"] }
  property "SecurityGroups" { references = ["ec2.SecurityGroup.GroupId"] }

  example = {
    fileSystemId   = "fs-0a1b2c3d4e5f60718"
    subnetId       = "subnet-0a1b2c3d4e5f60718"
    securityGroups = ["sg-0a1b2c3d4e5f60718"]
  }
}

type "AWS::EFS::AccessPoint" {
  part_of    = "FileSystemId"
  connection = ["AccessPointId"]

  property "FileSystemId" { references = ["efs.FileSystem.FileSystemId"] }

  example = {
    fileSystemId  = "fs-0a1b2c3d4e5f60718"
    rootDirectory = { path = "/app" }
  }
}
