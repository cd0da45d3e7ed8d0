# yaml-language-server: $schema=../schemas/study.json
# A free, deterministic reward for "aeb serve". The 18 scenarios of aeb:eval stay unseen.
user: scripted
appraiser: embedded
scenarios: aeb:train
