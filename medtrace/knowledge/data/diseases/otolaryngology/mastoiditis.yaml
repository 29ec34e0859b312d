# Model-written; not reviewed by a clinician.
name: Acute mastoiditis
synonyms: [Mastoiditis, Coalescent mastoiditis, Acute coalescent mastoiditis]
icd10cm: H70.009
urgency: emergency
department: otolaryngology
summary: >-
  A young child with a recent or incompletely treated ear infection has persistent fever, ear pain and irritability. The
  area behind the ear is red, swollen and tender, and the auricle is pushed outward and forward. The eardrum is bulging
  or draining pus. White count is elevated. CT shows opacified mastoid air cells with destruction of the bony septa.
per_100k: 3
age: {newborn: 0.03, infant: 0.9, child: 1, teen: 0.2, young: 0.06, middle: 0.05, old: 0.05}
female_share: 0.44
course: [days]
findings:
  mastoid_tenderness: 0.94
  ear_pain: 0.88
  fever: 0.82
  mastoid_opacification: 0.95
  bulging_eardrum: 0.65
  red_eardrum: 0.78
  ear_discharge: 0.42
  dx.acute_otitis_media: 0.55
  recurrent_ear_infections: 0.32
  hearing_loss: 0.38
  irritability: 0.48
  headache: 0.28
  skin_erythema: 0.55
  fluctuant_swelling: 0.25
  leucocytosis: 0.78
  raised_crp: 0.88
  recent_viral_illness: 0.42
  fever_despite_antibiotics: 0.3
  facial_weakness: 0.04
  neck_stiffness: 0.04
settled_by: [CT of the temporal bone, Otoscopy]
treatments: [antibiotics, surgery]
