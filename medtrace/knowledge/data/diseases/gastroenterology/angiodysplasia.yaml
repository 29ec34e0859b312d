# Model-written; not reviewed by a clinician.
name: Angiodysplasia
synonyms: [Colonic angiodysplasia, Intestinal angiodysplasia, Heyde syndrome, Angiodysplasia of the colon]
icd10cm: K55.21
urgency: urgent
department: gastroenterology
summary: >-
  A patient over 65 with aortic stenosis, end-stage kidney disease or von Willebrand disease has recurrent painless
  maroon or black stools, or fatigue from iron deficiency with occult blood. The abdomen is nontender and weight is
  stable. Colonoscopy may miss the source or show small flat cherry-red, fern-like ectatic vessels in the cecum and
  ascending colon.
per_100k: 8
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.01, middle: 0.2, old: 1}
female_share: 0.5
course: [days, weeks, months]
findings:
  gastrointestinal_bleeding: 0.92
  painless_rectal_bleeding: 0.55
  melaena: 0.28
  faecal_occult_blood: 0.5
  low_haemoglobin: 0.8
  microcytosis: 0.55
  fatigue: 0.55
  pallor: 0.4
  episodic_symptoms: 0.35
  known_aortic_stenosis: 0.3
  ejection_murmur: 0.35
  chronic_kidney_disease: 0.32
  gut_vascular_ectasia: 0.75
  normal_endoscopy: 0.18
  abdominal_pain: 0.04
  weight_loss: 0.03
settled_by: [Colonoscopy, Capsule endoscopy or angiography]
treatments: [interventional, supportive]
