# Model-written; not reviewed by a clinician.
name: Intussusception
synonyms: [Ileocolic intussusception, Ileocecal intussusception]
icd10cm: K56.1
urgency: emergency
department: paediatrics
summary: >-
  A child aged six months to three years, often after a viral illness, has sudden bouts of severe colicky pain with
  screaming and drawing up of the legs, and is quiet or lethargic in between. Vomiting becomes bilious and stools
  contain blood and mucus like currant jelly. A sausage-shaped mass lies in the right upper abdomen. Ultrasound shows a
  target sign.
per_100k: 3
age: {newborn: 0.03, infant: 1, child: 0.35, teen: 0.02, young: 0.005, middle: 0.005, old: 0.005}
female_share: 0.38
course: [hours, days]
findings:
  abdominal_pain: 0.88
  colicky_pain: 0.65
  paroxysmal_crying: 0.55
  inconsolable_crying: 0.4
  legs_drawn_up: 0.62
  episodic_symptoms: 0.5
  well_between_episodes: 0.28
  vomiting: 0.8
  bilious_vomiting: 0.28
  currant_jelly_stool: 0.45
  rectal_bleeding: 0.58
  mucus_in_stool: 0.25
  sausage_mass: 0.5
  ruq_mass: 0.25
  fatigue: 0.4
  recent_viral_illness: 0.3
  faecal_occult_blood: 0.35
  bowel_target_sign: 0.82
  fever: 0.18
settled_by: [Abdominal ultrasound, Air or contrast enema]
treatments: [interventional, surgery]
