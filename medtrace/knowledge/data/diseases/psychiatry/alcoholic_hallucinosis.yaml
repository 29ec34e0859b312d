# Model-written; not reviewed by a clinician.
name: Alcoholic hallucinosis
synonyms: [Alcohol hallucinosis, Alcohol-induced psychotic disorder, Alcohol withdrawal hallucinosis]
icd10cm: F10.251
urgency: urgent
department: psychiatry
is_a: alcohol_withdrawal
summary: >-
  Twelve to 48 hours after the last drink, a chronic heavy drinker sees animals or people, hears accusing voices or
  feels insects on the skin. The patient is frightened but alert and fully oriented, with a clear sensorium. Vital signs
  are normal or only slightly raised, and there may be a mild tremor. The hallucinations fade within a day or two.
per_100k: 8
age: {newborn: 0, infant: 0, child: 0, teen: 0.005, young: 0.6, middle: 1, old: 0.25}
female_share: 0.2
course: [hours, days]
findings:
  alcohol_excess: 0.93
  hallucinations: 0.98
  visual_hallucinations: 0.65
  auditory_hallucinations: 0.55
  tactile_hallucinations: 0.3
  alcohol_cessation: 0.65
  anxiety: 0.5
  tremor: 0.42
  agitation: 0.35
  insomnia: 0.3
  sweating: 0.25
  persecutory_delusions: 0.2
  in_hospital_onset: 0.3
  tachycardia: 0.25
  confusion: 0.04
  fever: 0.02
settled_by: [Clinical diagnosis, "Glucose, electrolytes and toxicology"]
treatments: [medication, supportive]
