service {
  error "ResourceNotFoundException" { class = "absent" }
  error "ValidationException" {
    message = "must allow AWS EventBridge Scheduler to assume the role" # also for one that was just made
    class   = "propagating"
  }
}
