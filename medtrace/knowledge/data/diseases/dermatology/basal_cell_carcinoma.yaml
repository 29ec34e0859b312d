# Model-written; not reviewed by a clinician.
name: Basal cell carcinoma
synonyms: [Rodent ulcer, Basal cell skin cancer, Nodular basal cell carcinoma, Basalioma, BCC]
icd10cm: C44.91
urgency: routine
department: dermatology
summary: >-
  An older, fair-skinned person with years of sun exposure has a slowly growing, painless, pearly or translucent papule
  on the nose, eyelid, cheek, upper lip or ear. It has rolled borders and branching telangiectasias, and a central ulcer
  that bleeds, crusts and never heals. Nodes are not enlarged. Biopsy shows nests of basaloid cells with peripheral
  palisading and retraction clefts.
per_100k: 350
age: {newborn: 0, infant: 0, child: 0, teen: 0.002, young: 0.05, middle: 0.4, old: 1}
female_share: 0.43
course: [months, years]
findings:
  pearly_papule: 0.75
  telangiectasia: 0.62
  rolled_border: 0.48
  face_lesion_site: 0.68
  skin_nodule: 0.48
  papules: 0.4
  skin_ulcer: 0.4
  non_healing_lesion: 0.42
  bleeding_skin_lesion: 0.38
  changing_skin_lesion: 0.52
  sun_exposure: 0.62
  fair_skin: 0.38
  crusting: 0.2
  palisading_basaloid_cells: 0.92
  lymphadenopathy: 0.01
  sun_exposed_distribution: 0.8
settled_by: [Skin biopsy]
treatments: [surgery]
