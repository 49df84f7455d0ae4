recipe: default.v1
assistant_id: rail_assistant
language: en

importers:
  - name: rasa_zerotop.ZeroTOPImporter

pipeline:
  - name: WhitespaceTokenizer
  - name: rasa_zerotop.ZeroTOPParser
  - name: FallbackClassifier

policies:
  - name: RulePolicy
