# Model-written; not reviewed by a clinician.
name: Neurosyphilis
synonyms: [Tabes dorsalis, General paresis, General paresis of the insane, Meningovascular syphilis,
  Syphilitic myelopathy]
icd10cm: A52.3
urgency: urgent
department: infectious_diseases
is_a: syphilis
summary: >-
  A man with untreated syphilis years earlier has lightning pains in the legs and a broad-based, stamping gait that is
  worse in the dark, with bladder dysfunction, or progressive dementia and personality change. Pupils are small and
  constrict to near vision but not to light. Vibration and position sense and leg reflexes are lost, and Romberg sign is
  positive. Spinal fluid has lymphocytes and a reactive VDRL.
per_100k: 1
age: {newborn: 0, infant: 0, child: 0, teen: 0.01, young: 0.4, middle: 1, old: 0.6}
female_share: 0.22
course: [months, years]
findings:
  syphilis_serology: 0.65
  light_near_dissociation: 0.55
  ataxia: 0.6
  romberg_sign: 0.55
  proprioception_loss: 0.6
  neuropathic_pain: 0.4
  areflexia: 0.4
  cognitive_decline: 0.4
  personality_change: 0.3
  urinary_incontinence: 0.25
  miosis: 0.25
  fixed_pupil: 0.3
  sexual_risk: 0.4
  previous_sti: 0.3
  painless_genital_ulcer: 0.15
  hiv_infection: 0.2
  csf_lymphocytes: 0.35
  raised_csf_protein: 0.35
  low_b12: 0.005
  confusion: 0.28
  vision_loss: 0.15
settled_by: [Serum treponemal test, CSF VDRL and cell count]
treatments: [antibiotics]
