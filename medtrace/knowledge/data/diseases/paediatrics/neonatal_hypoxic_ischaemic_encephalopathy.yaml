# Model-written; not reviewed by a clinician.
name: Neonatal hypoxic-ischaemic encephalopathy
synonyms: [Neonatal hypoxic-ischemic encephalopathy, Birth asphyxia, Perinatal asphyxia, Hypoxic-ischemic encephalopathy
  of the newborn, Neonatal encephalopathy, Asphyxia neonatorum, HIE]
icd10cm: P91.60
urgency: emergency
department: paediatrics
implies: birth_asphyxia
summary: >-
  After placental abruption, cord prolapse, uterine rupture or prolonged fetal bradycardia, a term baby needs
  resuscitation and has persistently low Apgar scores and severe cord blood acidosis. The infant is lethargic or
  comatose and floppy, with weak suck and Moro reflexes, apnea and seizures in the first day. Kidney and liver injury
  follow, and MRI shows basal ganglia or watershed damage.
per_100k: 3
age: {newborn: 1, infant: 0.005, child: 0, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.44
course: [hours]
findings:
  birth_asphyxia: 0.95
  reduced_consciousness: 0.88
  hypotonia: 0.85
  seizure: 0.6
  fetal_distress: 0.65
  metabolic_acidosis: 0.85
  raised_lactate: 0.8
  weak_cry: 0.62
  abnormal_moro: 0.55
  apnoea: 0.45
  meconium_stained: 0.32
  raised_creatinine: 0.35
  raised_transaminases: 0.38
  present_from_birth: 0.85
  ventilated: 0.5
  fever: 0.03
  fatigue: 0.6
settled_by: [Cord blood gas and neurological examination, Brain MRI and EEG]
treatments: [supportive]
