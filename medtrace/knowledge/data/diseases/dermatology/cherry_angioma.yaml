# Model-written; not reviewed by a clinician.
name: Cherry angioma
synonyms: [Cherry hemangioma, Senile angioma, Campbell de Morgan spots]
icd10cm: D18.01
urgency: routine
department: dermatology
summary: >-
  A middle-aged or older adult has an increasing number of small, smooth, round, bright cherry-red papules, one to five
  millimeters across, on the trunk and upper arms. They are symptomless, do not regress, and bleed only if injured. The
  patient is well. Histology shows congested dilated capillaries in the papillary dermis.
per_100k: 100
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.2, middle: 0.8, old: 1}
female_share: 0.5
course: [months, years]
findings:
  red_vascular_papule: 0.94
  papules: 0.9
  truncal_rash: 0.7
  well_demarcated_lesion: 0.3
  blanching_rash: 0.2
  bleeding_skin_lesion: 0.1
  itching: 0.03
  painful_skin_lesion: 0.01
  weight_loss: 0.01
settled_by: [Clinical diagnosis]
treatments: [observation]
