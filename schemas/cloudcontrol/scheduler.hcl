# Outside the default group, a schedule reads as absent, and a delete leaves it running.
type "AWS::Scheduler::Schedule" {
  skip = ["GroupName"]
}
