# Model-written; not reviewed by a clinician.
name: Progressive multifocal leukoencephalopathy
synonyms: [PML, JC virus encephalopathy]
icd10cm: A81.2
urgency: urgent
department: neurology
summary: >-
  A patient with AIDS, a blood cancer or natalizumab or rituximab treatment has weeks of steadily worsening weakness of
  one side, clumsiness, visual field loss, speech difficulty and cognitive change, without fever or headache. MRI shows
  multiple asymmetric subcortical white matter lesions with no enhancement or mass effect. JC virus DNA is found in
  spinal fluid; oligodendrocytes contain nuclear inclusions.
per_100k: 0.3
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.03, young: 0.8, middle: 1, old: 0.5}
female_share: 0.38
course: [weeks, months]
findings:
  immunosuppression: 0.8
  hiv_infection: 0.6
  low_cd4_count: 0.5
  natalizumab: 0.18
  rituximab: 0.08
  nonenhancing_white_matter: 0.68
  white_matter_lesions: 0.88
  hemiparesis: 0.5
  cognitive_decline: 0.5
  confusion: 0.4
  ataxia: 0.5
  homonymous_hemianopia: 0.25
  visual_disturbance: 0.4
  aphasia: 0.25
  dysarthria: 0.3
  personality_change: 0.2
  seizure: 0.15
  fever: 0.05
  mass_effect: 0.02
  ring_enhancing_lesion: 0.01
settled_by: [Brain MRI, CSF JC virus PCR]
treatments: [supportive, medication]
