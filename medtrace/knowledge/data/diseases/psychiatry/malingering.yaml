# Model-written; not reviewed by a clinician.
name: Malingering
synonyms: [Feigned illness, Conscious simulation]
icd10cm: Z76.5
urgency: routine
by_exclusion: true
department: psychiatry
summary: >-
  An adult reports severe pain, weakness or psychiatric symptoms while seeking disability payments, compensation, time
  off work, opioids, shelter or escape from legal charges. The complaints are vague or exaggerated and far exceed
  objective findings. The patient moves normally when unobserved, cooperates poorly with examination and testing, and
  becomes angry when the request is refused. Symptoms disappear once the goal is achieved.
per_100k: 30
age: {newborn: 0, infant: 0, child: 0.05, teen: 0.3, young: 1, middle: 0.7, old: 0.1}
female_share: 0.35
course: [days, weeks, months]
findings:
  external_incentive: 0.85
  inconsistent_examination: 0.55
  back_pain: 0.35
  inconsistent_history: 0.22
  law_breaking: 0.22
  imprisonment: 0.15
  irritability: 0.25
  repeated_negative_workups: 0.25
  opioid: 0.18
  trauma: 0.22
  headache: 0.15
  muscle_weakness: 0.15
  homelessness: 0.1
  recreational_drug_use: 0.2
  self_induced_illness: 0.04
settled_by: [Clinical observation and collateral records]
treatments: [observation]
