# Model-written; not reviewed by a clinician.
name: Sturge-Weber syndrome
synonyms: [Sturge-Weber disease, Encephalotrigeminal angiomatosis, Encephalofacial angiomatosis]
icd10cm: Q85.89
urgency: urgent
department: neurology
summary: >-
  An infant born with a flat, purple-red port-wine stain over one forehead and upper eyelid develops focal seizures and
  weakness on the opposite side, with developmental delay and a visual field defect. The eye on the side of the stain
  may be enlarged with raised pressure. Imaging shows a leptomeningeal angioma, with tram-track cortical calcification
  and atrophy of that hemisphere.
per_100k: 0.1
age: {newborn: 0.5, infant: 1, child: 0.4, teen: 0.08, young: 0.02, middle: 0, old: 0}
female_share: 0.5
course: [months, years]
findings:
  port_wine_stain: 0.95
  seizure: 0.85
  focal_seizure: 0.42
  gyral_calcification: 0.52
  hemiparesis: 0.38
  raised_iop: 0.35
  enlarged_cornea: 0.15
  developmental_delay: 0.42
  intellectual_disability: 0.3
  homonymous_hemianopia: 0.17
  meningeal_enhancement: 0.25
  cerebral_atrophy: 0.22
  present_from_birth: 0.45
  fever: 0.02
settled_by: [Brain MRI with contrast, Tonometry]
treatments: [medication, surgery]
