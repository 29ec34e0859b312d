# Model-written; not reviewed by a clinician.
name: Cystinuria
synonyms: [Cystine stones, Cystine nephrolithiasis, Cystine urolithiasis]
icd10cm: E72.01
urgency: routine
department: nephrology
summary: >-
  A child, teenager or young adult with affected relatives has recurrent attacks of colicky flank pain, vomiting and
  hematuria. Imaging shows multiple, faintly radiopaque or staghorn stones. The urine is acidic and contains flat
  hexagonal crystals, and the cyanide-nitroprusside test turns purple. Urinary cystine, ornithine, lysine and arginine
  are raised, while serum calcium and uric acid are normal.
per_100k: 0.4
age: {newborn: 0.01, infant: 0.15, child: 0.7, teen: 1, young: 0.6, middle: 0.1, old: 0.02}
female_share: 0.42
course: [hours, days]
findings:
  flank_pain: 0.88
  loin_to_groin_pain: 0.48
  haematuria: 0.8
  vomiting: 0.42
  urinary_stone: 0.92
  dx.nephrolithiasis: 0.58
  cystine_crystals: 0.88
  staghorn_calculus: 0.18
  family_similar_illness: 0.35
  family_kidney_disease: 0.25
  episodic_symptoms: 0.42
  cva_tenderness: 0.48
  acidic_urine: 0.35
  hydronephrosis: 0.42
  fever: 0.05
settled_by: [Urine microscopy and cystine level, Stone analysis]
treatments: [lifestyle, medication, interventional]
