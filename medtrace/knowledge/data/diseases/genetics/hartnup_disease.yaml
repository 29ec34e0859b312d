# Model-written; not reviewed by a clinician.
name: Hartnup disease
synonyms: [Hartnup disorder, Neutral amino acid transport defect]
icd10cm: E72.02
urgency: routine
department: genetics
summary: >-
  A child on a normal diet has episodes of a red, scaly, pellagra-like rash on sun-exposed skin with unsteady gait,
  tremor, diarrhea and mood or mental changes, provoked by sunlight, fever or poor intake. Urine chromatography shows
  large amounts of neutral amino acids such as tryptophan, while proline and arginine excretion are normal.
per_100k: 0.07
age: {newborn: 0, infant: 0.2, child: 1, teen: 0.35, young: 0.1, middle: 0.01, old: 0}
female_share: 0.5
course: [weeks, months]
findings:
  neutral_aminoaciduria: 0.97
  photosensitivity: 0.85
  rash: 0.88
  sun_exposed_distribution: 0.72
  ataxia: 0.68
  diarrhoea: 0.48
  skin_scaling: 0.52
  episodic_symptoms: 0.52
  confusion: 0.28
  irritability: 0.3
  tremor: 0.22
  nystagmus: 0.2
  alcohol_excess: 0.01
settled_by: [Urine amino acid analysis]
treatments: [medication, lifestyle]
