# Model-written; not reviewed by a clinician.
name: Acute angle-closure glaucoma
synonyms: [Angle-closure glaucoma, Acute closed-angle glaucoma, Closed-angle glaucoma, Narrow-angle glaucoma, Acute
  glaucoma, Acute primary angle closure, Pupillary block glaucoma]
icd10cm: H40.219
urgency: emergency
department: ophthalmology
implies: known_glaucoma
summary: >-
  An older, farsighted or Asian woman, in dim light or after an anticholinergic or dilating drop, has sudden severe pain
  in one eye with headache, nausea, vomiting, blurred vision and halos around lights. The eye is red and rock hard, with
  a hazy cornea, a shallow anterior chamber and a fixed, mid-dilated pupil. Intraocular pressure is markedly raised and
  gonioscopy shows a closed angle.
per_100k: 6
age: {newborn: 0, infant: 0, child: 0, teen: 0.002, young: 0.04, middle: 0.55, old: 1}
female_share: 0.7
course: [hours]
findings:
  eye_pain: 0.9
  red_eye: 0.85
  blurred_vision: 0.65
  vision_loss: 0.6
  halos: 0.55
  headache: 0.65
  nausea: 0.65
  vomiting: 0.5
  mid_dilated_pupil: 0.55
  fixed_pupil: 0.75
  mydriasis: 0.42
  corneal_clouding: 0.55
  raised_iop: 0.72
  shallow_anterior_chamber: 0.35
  sudden_onset: 0.65
  ciliary_flush: 0.22
  anticholinergic_drug: 0.13
  asian_ancestry: 0.1
  periorbital_pain: 0.22
  lacrimation: 0.2
  purulent_eye_discharge: 0.005
  fever: 0.01
settled_by: [Tonometry, Gonioscopy]
treatments: [medication, surgery]
