# Model-written; not reviewed by a clinician.
name: Acute stress disorder
synonyms: [Acute stress reaction, Acute traumatic stress disorder]
icd10cm: F43.0
urgency: routine
department: psychiatry
summary: >-
  Between three days and one month after an assault, crash, fire or witnessed death, typically one to three weeks, a
  person has intrusive memories, flashbacks and nightmares of the event. The patient feels dazed, numb or detached from
  the surroundings, cannot recall parts of it and avoids reminders such as driving. There is insomnia, irritability,
  poor concentration and an exaggerated startle. Physical examination is normal.
per_100k: 80
age: {newborn: 0, infant: 0, child: 0.2, teen: 0.6, young: 1, middle: 0.6, old: 0.2}
female_share: 0.6
course: [days, weeks]
findings:
  psychological_trauma: 0.62
  trauma: 0.5
  flashbacks: 0.7
  nightmares: 0.7
  avoids_reminders: 0.55
  hypervigilance: 0.5
  insomnia: 0.7
  anxiety: 0.6
  derealisation: 0.3
  emotional_numbing: 0.32
  poor_concentration: 0.4
  irritability: 0.32
  functional_impairment: 0.3
  autobiographical_amnesia: 0.12
  guilt: 0.18
  tearfulness: 0.2
  palpitations: 0.15
  military_service: 0.05
settled_by: [Clinical interview establishing duration]
treatments: [psychotherapy]
