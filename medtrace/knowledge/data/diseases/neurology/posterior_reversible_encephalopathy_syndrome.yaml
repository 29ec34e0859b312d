# Model-written; not reviewed by a clinician.
name: Posterior reversible encephalopathy syndrome
synonyms: [PRES, Reversible posterior leukoencephalopathy syndrome, Hypertensive encephalopathy]
icd10cm: I67.83
urgency: emergency
department: neurology
summary: >-
  A patient with an abrupt rise in blood pressure, kidney failure, preeclampsia, or treatment with tacrolimus,
  cyclosporine or chemotherapy develops headache, confusion, blurred vision or cortical blindness and seizures over
  hours. Pupils react normally. MRI shows symmetric vasogenic edema in the white matter of both parietal and occipital
  lobes, which clears on later imaging.
per_100k: 2
age: {newborn: 0, infant: 0, child: 0.2, teen: 0.4, young: 1, middle: 1, old: 0.6}
female_share: 0.68
course: [hours, days]
findings:
  headache: 0.6
  seizure: 0.72
  confusion: 0.72
  visual_disturbance: 0.5
  vision_loss: 0.25
  severe_hypertension: 0.72
  posterior_oedema: 0.75
  white_matter_lesions: 0.35
  vomiting: 0.3
  calcineurin_inhibitor: 0.2
  chemotherapy: 0.12
  raised_creatinine: 0.35
  postpartum: 0.12
  hypertension: 0.55
  papilloedema: 0.15
  fever: 0.05
settled_by: [Brain MRI, Blood pressure]
treatments: [medication, supportive]
