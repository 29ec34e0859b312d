# Model-written; not reviewed by a clinician.
name: Ureteropelvic junction obstruction
synonyms: [Pelviureteric junction obstruction, UPJ obstruction, PUJ obstruction]
icd10cm: Q62.11
urgency: routine
department: urology
summary: >-
  An infant has hydronephrosis on one side on prenatal ultrasound or a palpable flank mass. An older child or young
  adult has episodes of flank pain and vomiting after drinking large volumes, alcohol or coffee. Creatinine is normal.
  Ultrasound shows a dilated renal pelvis and calyces with a normal ureter and bladder, and a diuretic renogram shows
  delayed drainage. There is no stone or reflux.
per_100k: 3
age: {newborn: 1, infant: 0.6, child: 0.2, teen: 0.15, young: 0.08, middle: 0.03, old: 0.01}
female_share: 0.35
course: [months]
findings:
  hydronephrosis: 0.98
  upj_narrowing: 0.82
  flank_pain: 0.48
  episodic_symptoms: 0.38
  vomiting: 0.28
  flank_mass: 0.25
  abdominal_mass: 0.2
  haematuria: 0.17
  recurrent_uti: 0.18
  recent_alcohol_intake: 0.1
  hydroureter: 0.03
  reflux_on_cystogram: 0.07
  urinary_stone: 0.08
  distended_bladder: 0.01
settled_by: [Renal ultrasound, Diuretic renogram]
treatments: [surgery, observation]
