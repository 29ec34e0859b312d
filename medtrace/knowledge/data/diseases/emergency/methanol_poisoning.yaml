# Model-written; not reviewed by a clinician.
name: Methanol poisoning
synonyms: [Methanol toxicity, Methanol ingestion, Methanol intoxication, Methyl alcohol poisoning]
icd10cm: T51.1X1A
urgency: emergency
department: emergency
summary: >-
  A heavy drinker who took moonshine or windshield washer fluid seems drunk, then 12 to 24 hours later has headache,
  vomiting, abdominal pain and blurred, snowfield vision progressing to blindness. Breathing is deep and rapid; pupils
  are dilated and sluggish and the optic discs hyperemic. There is severe high anion gap metabolic acidosis with an
  osmolar gap and no urine crystals. Imaging may show putaminal necrosis.
per_100k: 0.6
age: {newborn: 0, infant: 0.02, child: 0.1, teen: 0.2, young: 0.9, middle: 1, old: 0.3}
female_share: 0.25
course: [hours, days]
findings:
  methanol_exposure: 0.55
  alcohol_excess: 0.55
  recent_alcohol_intake: 0.35
  blurred_vision: 0.65
  vision_loss: 0.4
  snowfield_vision: 0.3
  mydriasis: 0.3
  papilloedema: 0.15
  headache: 0.45
  vomiting: 0.55
  abdominal_pain: 0.4
  confusion: 0.65
  tachypnoea: 0.65
  kussmaul_breathing: 0.25
  severe_metabolic_acidosis: 0.7
  raised_anion_gap: 0.88
  acidaemia: 0.7
  raised_osmolar_gap: 0.5
  raised_serum_osmolality: 0.35
  globus_pallidus_lesion: 0.08
  oxalate_crystals: 0.01
settled_by: [Anion and osmolar gaps, Serum methanol]
treatments: [medication, interventional, supportive]
