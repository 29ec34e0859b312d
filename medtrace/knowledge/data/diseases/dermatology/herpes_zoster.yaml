# Model-written; not reviewed by a clinician.
name: Herpes zoster
synonyms: [Shingles, Thoracic herpes zoster, Zoster]
icd10cm: B02.9
urgency: routine
department: dermatology
summary: >-
  An older or immunosuppressed adult who had chickenpox has a few days of burning, tingling pain on one side of the
  trunk or face, followed by grouped vesicles on a red base in a single dermatomal band that stops at the midline. The
  skin is very sensitive to touch, and the lesions later crust. Smear shows multinucleated giant cells and PCR detects
  varicella-zoster virus.
per_100k: 400
age: {newborn: 0, infant: 0.01, child: 0.08, teen: 0.12, young: 0.25, middle: 0.6, old: 1}
female_share: 0.57
course: [days]
findings:
  chest_pain: 0.4
  burning_chest_pain: 0.25
  sharp_chest_pain: 0.16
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
  vesicles: 0.85
  grouped_vesicles: 0.7
  painful_skin_lesion: 0.75
  neuropathic_pain: 0.55
  truncal_rash: 0.55
  crusting: 0.3
  vzv_test: 0.85
  dx.chickenpox: 0.4
  skin_erythema: 0.5
  generalised_rash: 0.02
settled_by: [Clinical diagnosis, PCR of vesicle fluid]
treatments: [medication]
