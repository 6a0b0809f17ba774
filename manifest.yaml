# Paste this at https://api.slack.com/apps, under Create New App, From a manifest.
# It is set up for Socket Mode. docs/deployment.md has the lines that HTTP and OAuth need.
display_information:
  name: bayesbot
  description: Answers probability questions exactly, and shows why in whole numbers
  background_color: "#1f3a5f"
features:
  app_home:
    home_tab_enabled: true
    messages_tab_enabled: true
    messages_tab_read_only_enabled: false
  bot_user:
    display_name: bayesbot
    always_online: true
  slash_commands:
    - command: /bayes
      description: Ask a probability question
      usage_hint: prior 1%, sensitivity 80%, false positive 9.6%
      should_escape: false
oauth_config:
  scopes:
    bot:
      - commands
      - chat:write
      - app_mentions:read
      - im:history
      - im:write
      - files:write
      - files:read
settings:
  event_subscriptions:
    bot_events:
      - app_mention
      - message.im
      - app_home_opened
      - app_uninstalled
      - tokens_revoked
  interactivity:
    is_enabled: true
  org_deploy_enabled: false
  socket_mode_enabled: true
  token_rotation_enabled: false
