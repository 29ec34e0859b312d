# Model-written; not reviewed by a clinician.
name: Acute appendicitis
synonyms: [Appendicitis, Perforated appendicitis, Ruptured appendix, Retrocecal appendicitis, Ruptured appendicitis]
icd10cm: K35.80
urgency: emergency
department: general_surgery
summary: >-
  A teenager or young adult has a day of dull periumbilical pain that moves to the right lower quadrant, with loss of
  appetite, nausea, vomiting and low-grade fever. There is tenderness at McBurney point with guarding and rebound;
  Rovsing, psoas or obturator signs may be positive. Leukocytosis is usual. Ultrasound or CT shows a dilated,
  noncompressible appendix with fat stranding or an appendicolith.
per_100k: 100
age: {newborn: 0.005, infant: 0.02, child: 0.6, teen: 1, young: 0.7, middle: 0.35, old: 0.2}
female_share: 0.45
course: [hours, days]
findings:
  abdominal_pain: 0.99
  rlq_pain: 0.85
  migrating_pain: 0.5
  periumbilical_pain: 0.4
  appetite_loss: 0.65
  nausea: 0.72
  vomiting: 0.55
  fever: 0.58
  rlq_tenderness: 0.88
  mcburney_tenderness: 0.4
  guarding: 0.55
  rebound_tenderness: 0.55
  rovsing_sign: 0.3
  psoas_sign: 0.22
  tachycardia: 0.38
  leucocytosis: 0.82
  neutrophilia: 0.55
  raised_crp: 0.65
  inflamed_appendix: 0.85
  diarrhoea: 0.1
  positive_pregnancy_test: 0.02
  vaginal_discharge: 0.02
  abdominal_rigidity: 0.12
settled_by: [Abdominal CT or ultrasound, White cell count and C-reactive protein]
treatments: [surgery, antibiotics]
