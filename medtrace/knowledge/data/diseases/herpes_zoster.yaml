# Model-written; not reviewed by a clinician.
name: Herpes zoster
synonyms: [Shingles, Thoracic herpes zoster, Zoster]
icd10cm: B02.9
urgency: routine
summary: Burning pain and tender skin in a band around one side of the chest. Within days, grouped
  blisters appear in the same dermatome without crossing the midline.
prevalence: 0.0039
age: {child: 0.1, young: 0.45, middle: 1.1, old: 1.8}
sex: {F: 1.15, M: 0.85}
findings:
  chest_pain: 0.78
  burning_chest_pain: 0.5
  sharp_chest_pain: 0.32
  back_pain: 0.26
  rash: 0.88
  dermatomal_rash: 0.84
  allodynia: 0.52
  paraesthesia: 0.42
  itching: 0.42
  malaise: 0.26
  fatigue: 0.24
  headache: 0.16
  fever: 0.14
  dyspnoea: 0.04
  cough: 0.06
  hypoxaemia: 0.01
  chest_wall_tenderness: 0.24
  immunosuppression: 0.14
  cancer: 0.11
  emotional_stress: 0.11
  raised_troponin: 0.01
settled_by: [Skin examination, Varicella-zoster PCR of blister fluid]
