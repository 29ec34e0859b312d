# Model-written; not reviewed by a clinician.
name: Post-traumatic stress disorder
synonyms: [Posttraumatic stress disorder, PTSD]
icd10cm: F43.10
urgency: routine
department: psychiatry
implies: anxiety_disorder
summary: >-
  More than a month, often many months, after combat, assault, a serious crash or another life-threatening event, a
  person keeps reliving it in flashbacks and nightmares. The patient avoids places and conversations that recall it,
  feels detached, guilty and uninterested, and is irritable, constantly on guard and easily startled by noises. Sleep
  and concentration are poor, work and relationships suffer, and drinking often increases.
per_100k: 300
age: {newborn: 0, infant: 0, child: 0.2, teen: 0.5, young: 1, middle: 0.7, old: 0.2}
female_share: 0.58
course: [months, years]
findings:
  psychological_trauma: 0.7
  flashbacks: 0.72
  nightmares: 0.75
  avoids_reminders: 0.55
  hypervigilance: 0.58
  insomnia: 0.7
  anxiety: 0.55
  irritability: 0.42
  emotional_numbing: 0.32
  poor_concentration: 0.38
  military_service: 0.3
  trauma: 0.35
  social_withdrawal: 0.32
  anhedonia: 0.25
  guilt: 0.25
  depressed_mood: 0.3
  functional_impairment: 0.35
  anger_outbursts: 0.18
  alcohol_excess: 0.18
  palpitations: 0.15
settled_by: [Clinical interview with PCL-5]
treatments: [psychotherapy, medication]
