# Model-written; not reviewed by a clinician.
name: Keratoacanthoma
synonyms: [Molluscum sebaceum]
icd10cm: L85.8
urgency: urgent
department: dermatology
summary: >-
  An older, fair-skinned adult has a solitary, firm, dome-shaped, pink nodule on the sun-exposed face, forearm or hand
  that grew to one or two centimeters within about six weeks. It has smooth shoulders and a central crater filled with a
  keratin plug, and may later shrink. Biopsy shows a cup-shaped, well-differentiated squamous proliferation around
  keratin.
per_100k: 25
age: {newborn: 0, infant: 0, child: 0.002, teen: 0.005, young: 0.06, middle: 0.45, old: 1}
female_share: 0.38
course: [weeks]
findings:
  keratin_crater: 0.88
  skin_nodule: 0.92
  changing_skin_lesion: 0.82
  keratotic_nodule: 0.45
  sun_exposure: 0.55
  face_lesion_site: 0.45
  fair_skin: 0.3
  atypical_keratinocytes: 0.45
  keratin_pearls: 0.3
  lymphadenopathy: 0.01
settled_by: [Excisional biopsy]
treatments: [surgery]
