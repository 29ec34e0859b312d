# Model-written; not reviewed by a clinician.
name: Spinal epidural abscess
synonyms: [Epidural abscess, Spinal abscess, Intraspinal abscess]
icd10cm: G06.1
urgency: emergency
department: neurosurgery
summary: >-
  A patient with injection drug use, diabetes, bacteremia or a recent spinal procedure has fever and severe, worsening,
  focal back pain with tenderness on spinal percussion. Radiating pain follows, then leg weakness, a sensory level and
  urinary retention. White count, ESR and CRP are high and blood cultures grow Staphylococcus aureus. MRI shows a
  rim-enhancing epidural collection compressing the cord.
per_100k: 3
age: {newborn: 0.01, infant: 0.02, child: 0.03, teen: 0.05, young: 0.45, middle: 1, old: 1}
female_share: 0.36
course: [days, weeks]
findings:
  back_pain: 0.9
  fever: 0.72
  spinal_tenderness: 0.7
  leg_weakness: 0.55
  paraparesis: 0.35
  urinary_retention: 0.3
  urinary_incontinence: 0.18
  numbness: 0.4
  sensory_level: 0.2
  radicular_leg_pain: 0.25
  injection_drug_use: 0.38
  diabetes: 0.3
  lumbar_puncture_history: 0.12
  raised_esr: 0.7
  raised_crp: 0.65
  leucocytosis: 0.65
  epidural_collection: 0.5
  cord_compression_seen: 0.35
  staph_aureus: 0.3
  hyperreflexia: 0.22
  reduced_anal_tone: 0.18
settled_by: [Whole-spine MRI with contrast, Blood cultures, ESR and CRP]
treatments: [surgery, antibiotics]
