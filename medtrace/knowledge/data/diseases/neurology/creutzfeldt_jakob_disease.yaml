# Model-written; not reviewed by a clinician.
name: Creutzfeldt-Jakob disease
synonyms: [CJD, Creutzfeld-Jakob disease, Prion disease, Sporadic Creutzfeldt-Jakob disease,
  Variant Creutzfeldt-Jakob disease, Spongiform encephalopathy]
icd10cm: A81.00
urgency: urgent
department: neurology
summary: >-
  A person around 60 declines from normal to severe dementia within weeks to months, with personality change, ataxia,
  visual disturbance and sudden muscle jerks provoked by noise or touch, ending in mutism. Routine spinal fluid is
  normal but 14-3-3 protein and RT-QuIC are positive. EEG shows periodic sharp wave complexes, MRI cortical ribboning
  and bright basal ganglia, and histology spongiform vacuoles.
per_100k: 0.3
age: {newborn: 0, infant: 0, child: 0, teen: 0.005, young: 0.05, middle: 0.7, old: 1}
female_share: 0.5
course: [weeks, months]
findings:
  rapid_dementia: 0.6
  cognitive_decline: 0.97
  memory_loss: 0.75
  myoclonus: 0.85
  exaggerated_startle: 0.35
  ataxia: 0.6
  personality_change: 0.45
  confusion: 0.5
  periodic_sharp_waves: 0.45
  prion_marker: 0.5
  mutism: 0.2
  visual_disturbance: 0.22
  hyperreflexia: 0.3
  muscle_rigidity: 0.22
  insomnia: 0.2
  hallucinations: 0.18
  aphasia: 0.2
  fever: 0.02
  csf_pleocytosis: 0.01
settled_by: [CSF RT-QuIC, Diffusion-weighted MRI, EEG]
treatments: [supportive]
