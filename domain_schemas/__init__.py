"""Ready bots for `rasa-zerotop new`, one a folder. The wheel has them as `rasa_zerotop.domain_schemas`."""
